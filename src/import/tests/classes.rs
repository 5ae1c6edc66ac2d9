//! Classes, from a stub, from solutions, from the description or from the examples alone.

use super::stubs::from_solutions;
use super::{draft, examples, interface};
use crate::model::Order;

pub const PAGE: &str = r#"Implement the Shelf class:

	Shelf(int[] sizes) Makes the shelf.
	void putBook(String title) Adds a book, or does remove the last one.
	long weight() Returns the weight.
	boolean isFull() Says whether it is full.

Example 1:
Input
["Shelf", "putBook", "weight"]
[[[1, 2]], ["a"], []]
Output
[null, null, 7]
"#;
const CLASS: &str =
    "class Shelf(sizes: int[])\n  putBook(title: string) -> void\n  weight() -> long\n  isFull() -> bool";

#[test]
fn the_description_gives_the_methods() {
    let draft = draft(PAGE, None).unwrap();
    assert_eq!(interface(&draft), CLASS);
    assert_eq!(examples(&draft), [r#"[[1, 2], [["putBook", "a"], ["weight"]]] -> [null, 7]"#]);
}

#[test]
fn a_stub_gives_them_as_the_page_spells_them() {
    let stub = "struct Shelf {}\nimpl Shelf {\n fn new(sizes: Vec<i32>) -> Self {}\n fn put_book(&self, title: String) {}\n\
        fn weight(&self) -> i64 {}\n fn is_full(&self) -> bool {}\n}\n/**\n * let obj = Shelf::new(sizes);\n */";
    assert_eq!(interface(&draft(PAGE, Some(stub)).unwrap()), CLASS);
}

#[test]
fn the_examples_alone_give_the_methods_that_they_call() {
    let draft = draft(&PAGE[PAGE.find("Example").unwrap()..], None).unwrap();
    assert_eq!(
        interface(&draft),
        "class Shelf(arg1: int[])\n  putBook(arg1: string) -> void\n  weight() -> int"
    );
}

#[test]
fn a_solutions_own_classes_and_methods_are_left_out() {
    let source = "class Book:\n  def __init__(self): pass\n  def size(self) -> int: pass\n\
        class Shelf:\n  def __init__(self, sizes: List[int]): pass\n  def remove(self, book: Book): pass\n  \
        def putBook(self, title: str) -> None: self.remove(1)\n  def weight(self) -> int: pass\n  \
        def isFull(self) -> bool: pass\n";
    assert_eq!(interface(&from_solutions(PAGE, &[("python", source)]).unwrap()), CLASS);
    assert_eq!(interface(&from_solutions("", &[("python", source)]).unwrap()), CLASS.replace("long", "int"));
}

#[test]
fn a_method_may_answer_in_any_order() {
    let with_methods = |lines: &str| {
        let problem = draft(&PAGE.replace("\tboolean isFull()", &format!("{lines}\tboolean isFull()")), None);
        let problem = problem.unwrap().problem;
        (problem.comparison.order, problem.several_answers.is_some())
    };
    let free = "\tString[] titles() Returns the titles in any order.\n";
    let sorted = "\tint[] sizes() Returns the sizes in ascending order.\n";
    assert_eq!(with_methods(free), (Order::Any, false));
    assert_eq!(with_methods(sorted), (Order::Exact, false));
    // One comparison serves all methods, and it must not free the sorted list.
    assert_eq!(with_methods(&format!("{free}{sorted}")), (Order::Exact, true));
}

#[test]
fn a_class_that_threads_share_is_refused_for_that_reason() {
    let page = "Two threads share one Gate. Thread A calls open(), and thread B calls close().\n\
        Example 1:\nInput: n = 1\nOutput: \"openclose\"";
    assert!(draft(page, None).unwrap_err().message.contains("threads"));
    let simulated =
        "A pool has two threads, and each job takes one second.\nExample 1:\nInput: n = 4\nOutput: 2";
    assert_eq!(interface(&draft(simulated, None).unwrap()), "solution(n: int) -> int");
}
