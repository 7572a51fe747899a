// Expects process.stdout.write to end the line.
process.stdout.write("hello");
