"""Peel off the top row, turn the rest anticlockwise, and repeat."""


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        order = []
        while matrix:
            top, *rest = matrix
            order += top
            matrix = [list(column) for column in zip(*rest)][::-1]
        return order
