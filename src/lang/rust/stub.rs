pub struct Solution;

impl Solution {
    pub fn function() {
        todo!()
    }
}
