// Written by `make types` from the payloads in Python. Change those, not this.

interface CodeExample {
  name: string;
  title: string;
  before: Html;
  code: Html;
  output: string;
  after: Html;
}

interface InPythonData {
  examples: Array<CodeExample>;
}
