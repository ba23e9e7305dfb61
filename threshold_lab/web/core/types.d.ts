// Written by `make types` from the payloads in Python. Change those, not this.

type Menu = "top" | "more";

interface PageLink {
  name: string;
  slug: string;
  title: string;
  menu: "top" | "more" | null;
  summary: string;
}
