"""The durable queue and its schedules. The only importer of dbos."""
