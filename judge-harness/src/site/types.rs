//! Defines the site's `ListNode`, `TreeNode` and `NestedInteger`.

/// Defines the types inside the problem's crate. A solution can therefore add methods to them and
/// implement `Ord` for them, as it can on the site. If the solution defines a type with the same
/// name, its own type is used.
#[doc(hidden)]
#[macro_export]
macro_rules! site_types {
    () => {
        #[allow(unused_imports)]
        use __site::*;

        #[allow(dead_code)]
        mod __site {
            use $crate::notation::nodes::{self, NestedView, TreeLink};

            #[derive(Clone, Debug, PartialEq, Eq)]
            pub struct ListNode {
                pub val: i32,
                pub next: Option<Box<ListNode>>,
            }

            #[derive(Debug, PartialEq, Eq)]
            pub struct TreeNode {
                pub val: i32,
                pub left: TreeLink<TreeNode>,
                pub right: TreeLink<TreeNode>,
            }

            #[derive(Debug, PartialEq, Eq)]
            pub enum NestedInteger {
                Int(i32),
                List(Vec<NestedInteger>),
            }

            impl ListNode {
                pub fn new(val: i32) -> Self {
                    Self { val, next: None }
                }
            }

            impl TreeNode {
                pub fn new(val: i32) -> Self {
                    Self { val, left: None, right: None }
                }
            }

            impl nodes::ListShape for ListNode {
                fn link(val: i32, next: Option<Box<Self>>) -> Self {
                    Self { val, next }
                }
                fn value(&self) -> i32 {
                    self.val
                }
                fn next_node(&self) -> Option<&Self> {
                    self.next.as_deref()
                }
                fn unlink(&mut self) -> Option<Box<Self>> {
                    self.next.take()
                }
            }

            impl nodes::TreeShape for TreeNode {
                fn leaf(val: i32) -> Self {
                    Self::new(val)
                }
                fn value(&self) -> i32 {
                    self.val
                }
                fn children(&self) -> [&TreeLink<Self>; 2] {
                    [&self.left, &self.right]
                }
                fn children_mut(&mut self) -> [&mut TreeLink<Self>; 2] {
                    [&mut self.left, &mut self.right]
                }
            }

            impl nodes::NestedShape for NestedInteger {
                fn of_number(number: i32) -> Self {
                    Self::Int(number)
                }
                fn of_list(list: Vec<Self>) -> Self {
                    Self::List(list)
                }
                fn view(&self) -> NestedView<'_, Self> {
                    match self {
                        Self::List(list) => NestedView::List(list),
                        Self::Int(number) => NestedView::Number(*number),
                    }
                }
                fn list_mut(&mut self) -> Option<&mut Vec<Self>> {
                    if let Self::List(list) = self { Some(list) } else { None }
                }
            }
        }
    };
}
