# The model server. It holds nothing but the helper.
FROM scratch
COPY lab-helper /lab-helper
USER 1000:1000
ENTRYPOINT ["/lab-helper"]
CMD ["ai"]
