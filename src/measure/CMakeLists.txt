skerry_module(measure LIGHT HOT comparison.cpp PUBLIC skerry_formats)
