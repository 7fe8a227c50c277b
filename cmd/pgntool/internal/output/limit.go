package output

// LargestGame is the most bytes that pgntool reads as one game. A command warns before it writes more.
const LargestGame = 16 << 20
