skerry_module(measure PUBLIC skerry_formats)
