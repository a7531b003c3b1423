skerry_program_tests(cli)
