// What a page needs from its surroundings: Streamlit, a light page, an exported file or a notebook.

/** Markup that Python rendered and escaped. */
type Html = string;

/** Where a page keeps its place, for reloads and links. */
interface AddressStore {
  read(): Record<string, string>;
  /** Set these parameters, drop those given as null, and leave the rest. */
  write(changes: Record<string, string | null>): void;
  /** Start a new history entry, so that the browser's Back returns to the query as it stands now. */
  push(): void;
  /** Hear when Back, Forward or a link changes the query of this page. Returns a function that stops that. */
  onChange(listener: () => void): () => void;
}

interface RequestOptions {
  file?: Blob;
  signal?: AbortSignal;
  /** Send it even as the page is closed. */
  keepalive?: boolean;
}

interface Host {
  offline: boolean;
  address: AddressStore;
  pages: PageLink[];
  /** The address of another page ("" is the start page). Put it on a link that has `data-page`. */
  page(slug: string, query?: Record<string, string>): string;
  /** The same page without Streamlit, which a phone opens sooner. */
  lightPage(url: URL): URL;
  /** The address of a file that the server offers. */
  asset(path: string): string;
  /** Settles once Plotly has arrived, however long that takes. */
  plotly(): Promise<any>;
  /** Python's answer. It waits out a lost connection, and throws a `Refusal` for the user to read. */
  request<Name extends keyof Requests>(
    name: Name,
    params: Requests[Name]["params"],
    options?: RequestOptions,
  ): Promise<Requests[Name]["answer"]>;
}

interface MountedPage {
  destroy?(): void;
}

interface Window {
  Plotly?: any;
}
