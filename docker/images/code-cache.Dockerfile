# Follows agent.Dockerfile, whose text is part of the tags that output folders store.
USER 0:0
RUN ["/lab-helper", "code-cache"]
USER 1000:1000
