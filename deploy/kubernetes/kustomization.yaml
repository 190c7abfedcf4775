# It needs two secrets and your image. See docs/operations.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - disruption-budget.yaml
  - service.yaml
images:
  - name: countersign
    newName: registry.example.com/countersign
    newTag: 0.1.0
