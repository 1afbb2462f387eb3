/** Next.js adds the base path to its links, but not to pictures, downloads and requests. */
export const sitePath = (path: string): string => (process.env.BASE_PATH ?? "") + path;
