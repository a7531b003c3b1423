skerry_module(jobs PUBLIC skerry_core PRIVATE TBB::tbb)
