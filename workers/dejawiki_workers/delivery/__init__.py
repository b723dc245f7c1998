"""Getting each changed page to the job: by the sweep alone, or by Redis and Celery."""
