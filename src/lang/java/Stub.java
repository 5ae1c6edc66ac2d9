class Solution {
    public void function() {
        throw new UnsupportedOperationException("not written yet");
    }
}
