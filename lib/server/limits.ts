export const MAX_UPLOAD_MB = 50;
export const MAX_JSON_MB = 5;
