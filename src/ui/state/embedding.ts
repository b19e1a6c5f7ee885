/** With `?embed`, the page is a figure in someone else's: it stores nothing, and leaves their history and focus alone. */
export const IS_EMBEDDED = new URLSearchParams(location.search).has('embed');
