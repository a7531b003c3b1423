// Runs the stages of a kernel that reads a river table, for one point.

KERNEL void run(CONTEXT) {
  precise RiverAxis x = riverAxis(WITH_CONTEXT, args.frame.west, args.ownedX, positionX(at));
  precise RiverAxis y = riverAxis(WITH_CONTEXT, args.frame.south, args.ownedY, positionY(at));
  Mask served = isServed(WITH_CONTEXT, x, y);
  if (!anyLane(served)) return;
  shapeGround(WITH_CONTEXT, served, x.map, y.map, cornerFlags(WITH_CONTEXT, x.map, y.map));
}
