skerry_tests(jobs skerry_jobs)
