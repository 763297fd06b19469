"""What crosses between threads and packages, one module for each kind. They import only the engine."""
