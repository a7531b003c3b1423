skerry_module(lab_benches LIGHT PUBLIC skerry_lab skerry_ui)
