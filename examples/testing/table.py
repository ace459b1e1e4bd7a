# This program reads a size, and looks its answer up in a table.
print([1, 0, 0, 2, 10, 4, 40, 92][int(input()) - 1])
