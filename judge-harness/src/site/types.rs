//! The site's lists and trees.

/// Defines the types inside the problem's crate, where a solution may add methods and implement
/// `Ord` for them, as it may on the site. A type of the solution's own hides one of the same name.
#[doc(hidden)]
#[macro_export]
macro_rules! site_types {
    () => {
        #[allow(unused_imports)]
        use __site::*;

        #[allow(dead_code)]
        mod __site {
            use $crate::notation::nodes::{self, Tree};

            #[derive(Clone, Debug, PartialEq, Eq)]
            pub struct ListNode {
                pub val: i32,
                pub next: Option<Box<ListNode>>,
            }

            #[derive(Debug, PartialEq, Eq)]
            pub struct TreeNode {
                pub val: i32,
                pub left: Tree<TreeNode>,
                pub right: Tree<TreeNode>,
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
                fn parts(&self) -> (i32, &Option<Box<Self>>) {
                    (self.val, &self.next)
                }
                fn unlink(&mut self) -> Option<Box<Self>> {
                    self.next.take()
                }
            }

            impl nodes::TreeShape for TreeNode {
                fn leaf(val: i32) -> Self {
                    Self::new(val)
                }
                fn parts(&self) -> (i32, [&Tree<Self>; 2]) {
                    (self.val, [&self.left, &self.right])
                }
                fn children(&mut self) -> [&mut Tree<Self>; 2] {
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
                fn open(&self) -> Result<&[Self], i32> {
                    match self {
                        Self::List(list) => Ok(list),
                        Self::Int(number) => Err(*number),
                    }
                }
                fn list(&mut self) -> Option<&mut Vec<Self>> {
                    if let Self::List(list) = self { Some(list) } else { None }
                }
            }
        }
    };
}
