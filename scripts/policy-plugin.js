const POLICY = [
  "default-src 'none'",
  // Lua is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  // Monaco writes its own style elements.
  "style-src 'self' 'unsafe-inline'",
  // A PNG is exported through an image of the SVG.
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Static hosts set no headers, so the Content-Security-Policy is in the page. The development server needs more than it allows. */
export const contentSecurityPolicy = () => ({
  name: 'keyglass-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
});
