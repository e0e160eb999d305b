release: a11y-bridge migrate
web: gunicorn --config python:bridge.gunicorn_config
worker: python -m bridge.worker
scanner: python -m bridge.scanner
