FROM python:3.12-slim
COPY . /src
RUN pip install --no-cache-dir /src && rm -r /src && useradd --create-home memgraph
USER memgraph
WORKDIR /logs
ENTRYPOINT ["memgraph"]
CMD ["--help"]
