#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    void function() {
        throw logic_error("not written yet");
    }
};
