struct Node {
    int val;
    Node* link;
    Node(int val = 0, Node* link = nullptr) : val(val), link(link) {}
};
