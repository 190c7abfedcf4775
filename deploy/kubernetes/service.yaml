apiVersion: v1
kind: Service
metadata:
  name: countersign
spec:
  selector:
    app.kubernetes.io/name: countersign
  ports:
    - name: api
      port: 50051
      targetPort: grpc
