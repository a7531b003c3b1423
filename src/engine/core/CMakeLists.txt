skerry_module(core PUBLIC fmt::fmt Threads::Threads)
