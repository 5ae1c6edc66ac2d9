class Solution:
    def function(self) -> None:
        raise NotImplementedError
