void main() {
  Site at;
  at.column = batchWindow.x + gl_GlobalInvocationID.x;
  at.row = batchWindow.y + gl_GlobalInvocationID.y;
  at.index = at.row * batchWidth + at.column;
  if (at.column < batchWindow.z) run(at);
}
