// The data model is written once, for SQLite. PostgreSQL's differs only in the provider that it names.
export const DIALECTS = ["sqlite", "postgresql"];

/** @param {string} schema @param {string} dialect */
export const inDialect = (schema, dialect) => schema.replace(/(provider\s*=\s*)"sqlite"/, `$1"${dialect}"`);
