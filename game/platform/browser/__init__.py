"""The platform in a browser. This half runs in a worker; the page's half is in tools/web/site."""
