skerry_module(geometry PUBLIC skerry_core)
