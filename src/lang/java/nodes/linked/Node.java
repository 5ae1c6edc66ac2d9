public class Node {
    public int val;
    public Node link;
    public Node() {}
    public Node(int val) { this.val = val; }
    public Node(int val, Node link) { this.val = val; this.link = link; }
}
