FROM python:3.11-slim

RUN --mount=type=bind,target=/source pip install --no-cache-dir --constraint /source/constraints.txt "/source[service]"
RUN useradd --create-home --uid 10001 surebrief

USER 10001
WORKDIR /home/surebrief
ENV PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["surebrief", "serve", "--host", "0.0.0.0"]
