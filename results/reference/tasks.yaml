# Generated tasks, done by rules: retrieval, order, success and the causes of failure.
stage: tasks
