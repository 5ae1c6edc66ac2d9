- name: everything-merges-into-one
  input:
    board: |
      2048 2048 2048 2048 2048 2048 2048 2048
      2048 2048 2048 2048 2048 2048 2048 2048
      2048 2048 2048 2048 2048 2048 2048 2048
      2048 2048 2048 2048 2048 2048 2048 2048
      2048 2048 2048 2048 2048 2048 2048 2048
      2048 2048 2048 2048 2048 2048 2048 2048
      2048 2048 2048 2048 2048 2048 2048 2048
      2048 2048 2048 2048 2048 2048 2048 2048
    moves: "RRRDDD"
  expected: |
    0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 131072

- name: short-game
  input:
    board: |
      2 4 0 0 0 4 8 0
      0 2 8 0 2 0 0 4
      2 8 2 2 8 4 0 4
      0 8 0 2 2 2 2 2
      4 4 4 4 2 8 2 4
      8 4 2 0 4 8 0 0
      2 4 2 8 8 2 4 0
      4 2 4 4 4 8 8 0
    moves: "UUUUUD"
  expected: |
    0  0  0 0  0  0  0  0
    0  0  0 0  0  0  0  0
    0  4  0 0  0  0  0  0
    0  2  0 0  0  8  0  0
    0  16 8 0  2  2  0  0
    16 8  2 0  16 16 0  8
    2  4  8 16 8  2  16 2
    4  2  4 4  4  8  8  4

- name: longest-game
  input:
    board: |
      64   2  2   64   8    8   8    16
      8    4  16  512  16   0   16   0
      1024 32 16  128  256  8   1024 512
      1024 32 32  32   2048 512 0    64
      2048 32 64  16   512  16  0    64
      4    32 16  0    64   64  2048 2048
      2    32 128 1024 32   16  256  0
      4    8  0   256  8    16  64   8
    moves: "URDUDLDULDLRRLRUDUDLDLURDURRRULRRLRUDRUUDDDRDDRLLRURUUURRUURRDDRRLDRRDRRUURLURRDRRDDRLRRURURDLDDLDLDUDDLDRLRDDLDUDLRUDRRDRDDRRRLLRRRRUURDDDLRDRLULLDRRRUULRDRRDLURULRUUUURDRDURDUUULRDRUUUUDLDLULDUUUDDL"
  expected: |
    0    0    0  0    0   0    0   0
    0    0    0  0    0   0    0   0
    0    0    0  0    0   0    0   0
    0    0    0  0    0   0    0   0
    2    0    0  0    0   0    0   0
    8192 64   0  0    0   0    0   0
    32   512  0  0    0   0    0   0
    128  1024 16 4096 128 2048 128 0

- name: last-move-matters
  input:
    board: |
      512  64   1024 16   1024 16  64   128
      128  2048 32   8    1024 0   2048 2048
      2    1024 2048 512  2048 512 64   2048
      1024 2    4    64   128  2   64   16
      64   512  1024 1024 2048 256 4    8
      1024 128  64   2    1024 8   8    1024
      4    256  8    32   128  256 128  32
      0    32   4    32   2    2   8    32
    moves: "LRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLD"
  expected: |
    512  64   1024 16  0    16   0    0
    128  2048 32   8   2048 4096 0    0
    2    1024 2048 512 2048 512  0    0
    1024 2    4    64  128  2    0    0
    64   512  4096 256 4    8    64   128
    1024 128  64   2   1024 16   128  2048
    4    256  8    32  128  256  1024 16
    32   4    32   4   8    32   128  32
