// Written by `make types` from the payloads in Python. Change those, not this.

interface Requests {
  lesson_details: { params: { slug: string; }; answer: unknown };
}
