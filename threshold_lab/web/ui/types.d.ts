// Written by `make types` from the payloads in Python. Change those, not this.

interface StreamlitFiles {
  script: string;
  styles: string;
}

interface SiteData {
  pages: Array<PageLink>;
  standalone: Array<string>;
  streamlit: StreamlitFiles;
}

interface OpenedPage {
  title: string;
  module: string;
  assets: string;
  data: unknown;
}

interface Mistakes {
  lines: Array<string>;
}
