skerry_tests(editor skerry_editor)
