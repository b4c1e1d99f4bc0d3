/** The page loads and calls nothing but its own files and host. */
export const CONTENT_POLICY: string =
  "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";
