use_default_settings: true
server:
  # Only Legible can reach it, and Legible limits its readers.
  limiter: false
search:
  formats: [html, json]
