FROM python:3.12-slim
RUN --mount=type=bind,target=/source pip install --no-cache-dir "/source[serve]"
USER nobody
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
# Inside a container, loopback can't be reached; `docker run -p` decides who can connect.
ENTRYPOINT ["mwe-lemma", "serve", "--host", "0.0.0.0"]
