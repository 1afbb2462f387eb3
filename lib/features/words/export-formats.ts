export const EXPORT_FORMATS = ["json", "csv", "anki", "lute"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
