// The address of the book's page that is on show.

/** In the offline file, a page's own address comes after the `#`. */
export const isOffline = () => location.hash.startsWith("#/");

export const pageAddress = () =>
  isOffline() ? new URL(location.hash.slice(1), "file:///") : new URL(location.href);
