skerry_module(system_fonts LIGHT PRIVATE Fontconfig::Fontconfig)
