"""The judge's driver for Python files. It needs Python 3.8, and only the standard library."""
