//! An encoder with its decoder, in the forms that the sites and repositories use.

use super::stubs::from_solutions;
use super::{draft, examples, interface};

const TREE_PAGE: &str = "Write code to serialize a binary tree for storage, and to deserialize it again.\n\n\
    Example 1:\nInput: root = [4,null,5]\nOutput: [4,null,5]\n";
const TREE_CODEC: &str =
    "codec Codec\n  serialize(root: TreeNode) -> string\n  deserialize(data: string) -> TreeNode";

#[test]
fn every_form_of_stub_gives_the_same_codec() {
    for stub in [
        Some(
            "class Codec:\n  def serialize(self, root):\n    pass\n  def deserialize(self, data):\n    pass\n",
        ),
        Some(
            "public class Codec { public String serialize(TreeNode root) {} public TreeNode deserialize(String data) {} }",
        ),
        Some(
            "function serialize(root: TreeNode | null): string {};\nfunction deserialize(data: string): TreeNode | null {};",
        ),
        Some(
            "type Codec struct {\n}\nfunc Constructor() Codec {\n}\nfunc (c *Codec) Serialize(root *TreeNode) string {\n}\n\
             func (c *Codec) Deserialize(data string) *TreeNode {\n}\n",
        ),
        None,
    ] {
        let draft = draft(TREE_PAGE, stub).unwrap();
        assert_eq!(interface(&draft), TREE_CODEC);
        assert_eq!(examples(&draft), ["[[4, null, 5]] -> [4, null, 5]"]);
        assert!(!draft.problem.interface.codec().unwrap().same_object);
    }
}

#[test]
fn one_object_shortens_a_string_and_restores_it() {
    let source = "class Solution:\n  def pack(self, link: str) -> str: pass\n  def unpack(self, key: str) -> str: pass\n";
    let draft = from_solutions("", &[("python", source)]).unwrap();
    assert_eq!(
        interface(&draft),
        "codec Solution\n  pack(link: string) -> string\n  unpack(key: string) -> string"
    );
    assert!(draft.problem.interface.codec().unwrap().same_object);
}

#[test]
fn a_function_with_a_decoding_helper_is_no_codec() {
    let source = "class Solution:\n  def encode(self, s: str) -> str:\n    return self.decode(s)\n  \
        def decode(self, s: str) -> str: pass\n";
    for page in ["", "Example 1:\nInput: s = \"aaa\"\nOutput: \"a3\""] {
        assert_eq!(
            interface(&from_solutions(page, &[("python", source)]).unwrap()),
            "encode(s: string) -> string"
        );
    }
}
